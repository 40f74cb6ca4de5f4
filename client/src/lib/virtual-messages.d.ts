/** Made by `client/build/messages-plugin.js`. Its keys are `PART-LANGUAGE`. */
declare module 'virtual:messages' {
  const sources: Record<string, () => Promise<{ default: Record<string, string> }>>;
  export default sources;
}
