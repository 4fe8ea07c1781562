import { directionOf } from './direction';

interface Props {
  text: string;
  as?: 'p' | 'span';
  className?: string;
}

/** Text from a user, a model or a tool, as it was written and in its own direction. */
export function Plain({ text, as: Tag = 'p', className = 'verbatim' }: Props) {
  return (
    <Tag className={className} dir={directionOf(text)}>
      {text}
    </Tag>
  );
}
