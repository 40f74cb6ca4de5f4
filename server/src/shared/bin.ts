/** How long a deleted record, or a file that is no longer used, can be brought back. */
export const BIN_DAYS = 30;
