import { count } from '../parts/format';
import { Plain } from '../parts/plain';
import { Status } from '../parts/status';
import { editable } from '../run/arguments';
import { Fields } from './fields';
import type { Group } from './groups';
import type { Choice, Step } from './steps';

/** In a longer group the heading scrolls away, so each row names its tool. */
const IN_SIGHT = 10;

interface Props {
  group: Group<Step>;
  choose(steps: Step[], choice: Choice): void;
}

export function GroupRow({ group: { name, writes, shared }, choose }: Props) {
  const open = writes.filter(({ state }) => state === 'waiting');
  const dropped = open.every(({ choice }) => choice.dropped);
  const verb = dropped ? 'Keep' : 'Drop';
  return (
    <div className="write group">
      <div>
        <b>{name}</b> <small>× {count(writes.length)}</small>{' '}
        {Object.keys(shared).length > 0 && (
          <>
            <small>· each with</small> <Fields input={shared} />
          </>
        )}
      </div>
      {open.length > 0 && (
        <button
          type="button"
          className="bare"
          aria-label={`${verb} steps ${writes[0]?.step} to ${writes.at(-1)?.step}`}
          onClick={() => choose(open, { dropped: !dropped })}
        >
          {verb} these
        </button>
      )}
    </div>
  );
}

export function StepRow({ step, group, why, choose }: Props & { step: Step; why: string | undefined }) {
  const { step: number, name, input, planned, state, edit, choice, problem, needs, text } = step;
  const waiting = state === 'waiting';
  const editing = waiting && choice.text !== undefined;
  const named = group.writes.length === 1 || group.writes.length > IN_SIGHT;
  const leftOut = choice.dropped || !!needs || state === 'denied' || state === 'not run';
  return (
    <div className="write" data-left-out={leftOut}>
      <span className="number">{number}</span>
      <div>
        <p className="what">
          {named && <b>{name} </b>}
          <Fields input={input} except={group.shared} />
          {edit && <span className="tag">edited</span>}
        </p>
        {editing && (
          <textarea
            aria-label={`Arguments of step ${number}, as JSON`}
            value={choice.text}
            onChange={({ target }) => choose([step], { text: target.value })}
          />
        )}
        {problem && <small className="bad">{problem}</small>}
        {needs && <small>Left out, as it needs the result of step {needs}.</small>}
        {waiting && why && <small className="wary">{why}</small>}
        {text && /^(done|failed)$/.test(state) && (
          <Plain className={`gave ${state === 'failed' ? 'bad' : ''}`} text={text} />
        )}
      </div>
      {waiting ? (
        <>
          <button
            type="button"
            className="bare"
            aria-label={`${editing ? 'Undo the edit of' : 'Edit'} step ${number}`}
            onClick={() => choose([step], { text: editing ? undefined : editable(planned) })}
          >
            {editing ? 'Undo' : 'Edit'}
          </button>
          <button
            type="button"
            className="bare"
            aria-label={`${choice.dropped ? 'Keep' : 'Drop'} step ${number}`}
            onClick={() => choose([step], { dropped: !choice.dropped })}
          >
            {choice.dropped ? 'Keep' : 'Drop'}
          </button>
        </>
      ) : (
        <Status state={choice.dropped ? 'dropped' : state} />
      )}
    </div>
  );
}
