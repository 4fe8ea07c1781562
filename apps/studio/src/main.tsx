import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { queryClient } from './api/queries';
import { takeTokenFromLink } from './api/token';
import { App } from './shell/app';
import '@fontsource-variable/inter/wght.css';
import './styles/index.css';

takeTokenFromLink();
// A new link pasted into this tab changes only the fragment, which reloads nothing.
addEventListener('hashchange', () => takeTokenFromLink() && location.reload());

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <Router hook={useHashLocation}>
      <App />
    </Router>
  </QueryClientProvider>,
);
