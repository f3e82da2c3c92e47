import type { ReactNode, RefObject } from 'react';

interface Props {
  readonly label: string;
  readonly heading?: ReactNode;
  readonly box?: RefObject<HTMLDivElement | null>;
  readonly children: ReactNode;
}

/** One of two boxes under the board. Its heading stays, and the rest scrolls in a box of whole lines. */
export const Side = ({ label, heading = label, box, children }: Props): ReactNode => (
  <section aria-label={label}>
    <h2>{heading}</h2>
    <div ref={box} className="lines" tabIndex={0}>
      {children}
    </div>
  </section>
);
