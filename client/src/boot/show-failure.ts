/** Reveals the notice that came with the page. */
export function showFailure(error: unknown): void {
  reportError(error);
  const notice = document.getElementById('script-failed');
  notice?.setAttribute('data-failed', '');
  // The link alone would drop what follows `#`.
  notice?.querySelector('a')?.addEventListener('click', (event) => {
    event.preventDefault();
    location.reload();
  });
}
