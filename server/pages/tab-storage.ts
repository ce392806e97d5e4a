// Keeps a token through a reload, but no longer than its tab. Where storage is blocked, it lasts as long as the page.

export function kept(key: string): string {
  try {
    return sessionStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

export function keep(key: string, token: string): void {
  try {
    sessionStorage.setItem(key, token);
  } catch {
    // The page still has it.
  }
}
