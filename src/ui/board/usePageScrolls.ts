import { useEffect, useState } from 'react';
import type { Showing } from '../../lessons/settings.ts';
import { useSetting } from '../storeContext.ts';

/** The page around an embed is taken to scroll. */
export function pageScrolls(view: Showing['view']): boolean {
  const { scrollHeight, clientHeight } = document.documentElement;
  return view === 'embed' || scrollHeight > clientHeight + 1;
}

export function usePageScrolls(): boolean {
  const view = useSetting('view');
  const [scrolls, setScrolls] = useState(false);
  useEffect(() => {
    const measure = (): void => setScrolls(pageScrolls(view));
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    addEventListener('resize', measure);
    return () => {
      observer.disconnect();
      removeEventListener('resize', measure);
    };
  }, [view]);
  return scrolls;
}
