/** What the browser keeps between visits. Where it forbids that, or is full, things last as long as the page. */

const unkept = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return unkept.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function keep(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    unkept.delete(key);
  } catch {
    unkept.set(key, text);
  }
}
