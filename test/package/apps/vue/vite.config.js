import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => ['sling-shooter', 'score-hud', 'pause-overlay'].includes(tag);

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
