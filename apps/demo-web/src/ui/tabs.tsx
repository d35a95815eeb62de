import type { ComponentChildren, JSX } from 'preact';

interface TabsProps<Name extends string> {
  /** Shared with the `TabPanel` that shows the selected tab. */
  id: string;
  label: string;
  tabs: readonly { name: Name; count?: number }[];
  selected: Name;
  onSelect: (name: Name) => void;
}

export function Tabs<Name extends string>({ id, label, tabs, selected, onSelect }: TabsProps<Name>): JSX.Element {
  function moveFrom(at: number, event: KeyboardEvent): void {
    const targets: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const { name } = tabs.at(target % tabs.length)!;
    onSelect(name);
    document.getElementById(tabId(id, name))?.focus();
  }

  return (
    <div role="tablist" aria-label={label}>
      {tabs.map(({ name, count }, at) => (
        <button
          key={name}
          id={tabId(id, name)}
          role="tab"
          aria-selected={name === selected}
          aria-controls={id}
          tabIndex={name === selected ? 0 : -1}
          onClick={() => onSelect(name)}
          onKeyDown={(event) => moveFrom(at, event)}
        >
          {name}
          {count ? <span class="count">{count}</span> : null}
        </button>
      ))}
    </div>
  );
}

interface TabPanelProps {
  id: string;
  selected: string;
  class?: string;
  children: ComponentChildren;
}

export function TabPanel({ id, selected, class: className, children }: TabPanelProps): JSX.Element {
  return (
    <div id={id} class={className} role="tabpanel" aria-labelledby={tabId(id, selected)} tabIndex={0}>
      {children}
    </div>
  );
}

function tabId(id: string, name: string): string {
  return `${id}-${name.replace(/\W/g, '-')}`;
}
