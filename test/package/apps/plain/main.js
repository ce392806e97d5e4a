// Nothing is used from these, so a bundler would drop the game if the package denied having side effects.
import 'sling-shooter';
import 'sling-shooter/locales/de';
import 'sling-shooter/placeholder.css';
// None of these frameworks is installed.
import 'sling-shooter/types/react';
import 'sling-shooter/types/svelte';
import 'sling-shooter/types/vue';
