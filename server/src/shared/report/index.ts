// Reads a laboratory's report. It runs in the browser, so that the report never leaves the device.
export {
  ANSWERS,
  COMBINATIONS,
  mayBePresent,
  type Answer,
  type Combination,
  type Finding,
} from './answers';
export {
  ANYTHING_ELSE,
  confirm,
  NO_REPLIES,
  type Confirmed,
  type ConfirmedFinding,
  type Replies,
} from './confirm';
export { isLargeDeletion } from './large-changes';
export { standardName } from './namings';
export { readReport, type Report } from './read-report';
export type { LargeChange } from './terms';
