/** For a streamed download: whoever closes the page has not caused a failure. */
export function ignoreHangUp(error: NodeJS.ErrnoException): void {
  const hungUp = ['ERR_STREAM_PREMATURE_CLOSE', 'ERR_STREAM_UNABLE_TO_PIPE'];
  if (!hungUp.includes(error.code ?? '')) throw error;
}
