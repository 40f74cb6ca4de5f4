import type { PersonalData } from '../privacy/personal-data';
import { ReceiptRecord } from './receipt.entity';

export const receiptData: PersonalData = {
  /** Only when she made them: we cannot read the rest. */
  async collect(db, { id: accountId }) {
    const receipts = await db.find(ReceiptRecord, {
      where: { accountId },
      select: { createdAt: true },
      order: { createdAt: 'DESC' },
    });
    return { receiptsOfRecentChanges: receipts.map(({ createdAt }) => ({ createdAt })) };
  },

  /** Hers go with her account. We cannot tell which answers to staff name her, so all of them go. */
  async erase(transaction) {
    const answered = { byStaff: true, isFinished: true };
    await transaction.update(ReceiptRecord, answered, { sealedAnswer: null });
  },
};
