import { CircleHelp, Download, FolderOpen, LayoutGrid, Link, Menu, Presentation } from 'lucide';
import { useState, type ReactNode } from 'react';
import { LESSONS } from '../lessons/lessons.ts';
import type { DialogRequest } from '../store/state.ts';
import { Button } from './controls/Button.tsx';
import { Tabs } from './controls/Tabs.tsx';
import { togglePresent } from './present/togglePresent.ts';
import { useGridStore, useSetting } from './storeContext.ts';

const LESSON_TABS = LESSONS.map(({ id, title }) => ({ value: id, label: title }));

export function Header(): ReactNode {
  const store = useGridStore();
  const { actions } = store;
  // Only a phone has the menu. Elsewhere its buttons are in the header.
  const [menuIsOpen, setMenuOpen] = useState(false);
  const open = (name: DialogRequest['name']) => () => actions.openDialog(name);
  return (
    <header>
      <h1>
        <svg viewBox="0 0 22 22" aria-hidden>
          <path d="M4 0h14a4 4 0 0 1 4 4v6H10v12H4a4 4 0 0 1-4-4V4a4 4 0 0 1 4-4" fill="#77aadd" />
          <rect x="12" y="12" width="10" height="10" rx="3" fill="#ee8866" />
        </svg>
        Gridwalk
      </h1>
      <Tabs
        label="Lesson"
        className="segments"
        controls="lesson"
        options={LESSON_TABS}
        value={useSetting('lesson')}
        onChange={(lesson) => actions.changeSettings({ lesson })}
      />
      <Button
        className="menu"
        label="Menu"
        icon={Menu}
        iconOnly
        aria-expanded={menuIsOpen}
        onClick={() => setMenuOpen(!menuIsOpen)}
      />
      <div className={menuIsOpen ? 'actions open' : 'actions'} onClick={() => setMenuOpen(false)}>
        <Button label="Examples" icon={LayoutGrid} onClick={open('examples')} />
        <Button label="Open" icon={FolderOpen} onClick={open('open')} />
        <Button label="Export" icon={Download} onClick={open('export')} />
        <Button label="Share" icon={Link} onClick={open('share')} />
        <Button label="Present" icon={Presentation} look="outlined" onClick={() => togglePresent(store)} />
        <Button label="Keys and help" icon={CircleHelp} iconOnly onClick={open('keys')} />
      </div>
    </header>
  );
}
