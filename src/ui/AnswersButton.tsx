import { Eye, EyeOff } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from './controls/Button.tsx';
import { useActions, useSetting } from './storeContext.ts';

export function AnswersButton({ iconOnly }: { iconOnly?: boolean }): ReactNode {
  const actions = useActions();
  const showAnswers = useSetting('showAnswers');
  return (
    <Button
      label={showAnswers ? 'Hide answers' : 'Show answers'}
      icon={showAnswers ? EyeOff : Eye}
      iconOnly={iconOnly}
      aria-keyshortcuts="H"
      onClick={() => actions.toggleAnswers()}
    />
  );
}
