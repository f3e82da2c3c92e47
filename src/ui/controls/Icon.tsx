import type { IconNode } from 'lucide';
import { createElement, type ReactNode } from 'react';

export const Icon = ({ shape, className = '' }: { shape: IconNode; className?: string }): ReactNode => (
  <svg viewBox="0 0 24 24" className={`icon ${className}`} aria-hidden>
    {shape.map(([tag, attributes], key) => createElement(tag, { key, ...attributes }))}
  </svg>
);
