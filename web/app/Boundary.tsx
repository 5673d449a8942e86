import { Component, type ReactNode } from 'react';

/** A view may fail to load when the network is down or the host has moved on. The rest of the page stays. */
export class Boundary extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: String(error) };
  }

  override render() {
    if (!this.state.failure) return this.props.children;
    return (
      <div className="notice error page-notice" role="alert">
        <p>This view could not be shown ({this.state.failure}). Check the connection, and reload the page.</p>
      </div>
    );
  }
}
