/** The board that a first visit opens on. It stands apart so that the other examples load only when asked for. */
export const FIRST_SAMPLE = {
  title: 'Groups, sample 1',
  lesson: 'groups',
  rows: 'XX_X______/_X_X______/_XXX______/__________/__________/_____XX___/______X___/______XX_X/________XX/________XX',
} as const;
