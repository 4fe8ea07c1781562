import { Contrast, Moon, Sun } from 'lucide-react';
import { useLayoutEffect, useState } from 'react';

const KEY = 'mull.theme';
const THEMES = [
  { name: 'system', Icon: Contrast, next: 'light' },
  { name: 'light', Icon: Sun, next: 'dark' },
  { name: 'dark', Icon: Moon, next: 'system' },
] as const;

export function ThemeButton() {
  const [saved, setSaved] = useState(() => localStorage.getItem(KEY));
  const { name, Icon, next } = THEMES.find((theme) => theme.name === saved) ?? THEMES[0];
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = name;
    localStorage.setItem(KEY, name);
  }, [name]);
  return (
    <button
      type="button"
      className="icon bare"
      aria-label={`Theme: ${name}`}
      title={`Theme: ${name}`}
      onClick={() => setSaved(next)}
    >
      <Icon />
    </button>
  );
}
