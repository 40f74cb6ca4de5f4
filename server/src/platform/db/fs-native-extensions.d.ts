// Version 1.6.0 has types of its own, but crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file, and says whether it was free. */
  export function tryLock(file: number): boolean;
}
