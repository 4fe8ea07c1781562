import { Component, type ReactNode } from 'react';

interface Props {
  fallback(error: Error): ReactNode;
  /** When this changes, it tries again. */
  subject: unknown;
  children: ReactNode;
}

/** Keeps a part that cannot be drawn from blanking the page. */
export class Boundary extends Component<Props, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError = (error: Error) => ({ error });

  override componentDidUpdate({ subject }: Props) {
    if (this.state.error && subject !== this.props.subject) this.setState({ error: undefined });
  }

  override render() {
    return this.state.error ? this.props.fallback(this.state.error) : this.props.children;
  }
}
