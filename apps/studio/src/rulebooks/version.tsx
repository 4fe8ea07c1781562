import { useState } from 'react';
import { Link } from 'wouter';
import type { RulebookVersion } from '../api/types';
import { moment } from '../parts/format';
import { Markdown } from '../parts/markdown';
import { Tabs } from '../parts/tabs';
import { paths } from '../shell/paths';
import { Diff } from './diff';

export function provenance({ source, restores }: RulebookVersion): string {
  if (source === 'rollback') return `Rolled back to version ${restores}`;
  return source === 'manual' ? 'Edited by a person' : 'Learned from a run';
}

export function Version({ shown, versions }: { shown: RulebookVersion; versions: RulebookVersion[] }) {
  const [base, setBase] = useState(shown.version - 1);
  const changes = (
    <>
      <label className="compare">
        Compared with
        <select value={base} onChange={({ target }) => setBase(Number(target.value))}>
          <option value={0}>an empty rulebook</option>
          {versions
            .filter((each) => each.version !== shown.version)
            .map(({ version }) => (
              <option key={version} value={version}>
                version {version}
              </option>
            ))}
        </select>
      </label>
      <Diff before={versions.find(({ version }) => version === base)?.text ?? ''} after={shown.text} />
    </>
  );
  return (
    <>
      <div className="facts">
        <span>{provenance(shown)}</span>
        <span>{moment(shown.at)}</span>
        {shown.runId && <Link href={paths.run(shown.runId)}>Open the run</Link>}
      </div>
      <Tabs
        label="Views of the version"
        tabs={[
          { name: 'Changes', panel: changes },
          { name: 'Text', panel: <Markdown text={shown.text} /> },
        ]}
      />
    </>
  );
}
