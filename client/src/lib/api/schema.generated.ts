/** Counting fingers, hand movement, light perception, or none. */
export type AcuityCategory =
  | 'CF'
  | 'HM'
  | 'LP'
  | 'NLP';

/** How a letter writes sharpness of vision. */
export type AcuityNotation =
  | 'DECIMAL'
  | 'FRACTION'
  | 'LETTERS'
  | 'LOGMAR'
  | 'WORDS';

/** The first admin. */
export type AdminSetUpInput = {
  /** The password again. */
  confirmPassword: string;
  /** An account that has this address is promoted. */
  email: string;
  /** At least 6 characters. */
  password: string;
  /** From the link that the server printed. */
  token: string;
};

/** An affected person. In an update, a field left out keeps its value. */
export type AffectedPersonInput = {
  /** Consent to being chosen for invitations by the diary’s latest acuity. */
  agreedToAcuity?: boolean | null | undefined;
  /** Consent to invitations, for someone in the register. */
  agreedToContact?: boolean | null | undefined;
  /** Consent to the study register. */
  agreedToRegister?: boolean | null | undefined;
  /** Required: from 1900 to this year. */
  birthYear?: number | null | undefined;
  /** An ISO 3166-1 code. Required in the register. */
  country?: string | null | undefined;
  /** Unconfirmed text, in any spelling but an ambiguous one. */
  firstVariant?: string | null | undefined;
  /** Required in the register. */
  geneticallyConfirmed?: GeneticConfirmation | null | undefined;
  /** Of a child. Required of the one in the profile. */
  name?: string | null | undefined;
  /** Required. A member can add herself once. */
  relation?: Relation | null | undefined;
  /** Likewise. */
  secondVariant?: string | null | undefined;
  /** They replace all earlier ones, and the two texts below. */
  variants?: Array<ConfirmedVariantInput> | null | undefined;
};

/** Each lasts until the next begins. */
export type AgeBand =
  | 'FROM_6'
  | 'FROM_12'
  | 'FROM_18'
  | 'FROM_30'
  | 'FROM_50'
  | 'UNDER_6';

/** Where the list of answers shows one. */
export type AnswerTopic =
  | 'BASICS'
  | 'CARE'
  | 'DIAGNOSIS'
  | 'INHERITANCE'
  | 'LIVING'
  | 'OUTLOOK'
  | 'RESEARCH'
  | 'RIGHTS'
  | 'SYMPTOMS';

/** AAL1: a password. AAL2: a password and a verified second factor. */
export type AssuranceLevel =
  | 'AAL1'
  | 'AAL2';

/** What was done. More may be added. */
export type AuditAction =
  | 'ACCOUNT_ERASED'
  | 'AUDIT_LOG_READ'
  | 'BACKUP_MADE'
  | 'BACKUP_REQUESTED'
  | 'BACKUP_RESTORED'
  | 'CARDS_READ'
  | 'CARD_ADMITTED'
  | 'CARD_REFUSED'
  | 'CHATS_DELETED'
  | 'CHAT_LOGS_READ'
  | 'CONVERSATION_READ'
  | 'DATA_EXPORTED'
  | 'DIARIES_EXPORTED'
  | 'DIARY_EXPORT_READ'
  | 'FAILED_MAIL_READ'
  | 'FAMILY_COUNTED_AGAIN'
  | 'FAMILY_LEFT_OUT'
  | 'INBOX_READ'
  | 'INVITATIONS_SENT'
  | 'INVITEES_READ'
  | 'MEMBERS_EXPORTED'
  | 'MEMBERS_READ'
  | 'PARTNER_KEY_CREATED'
  | 'PARTNER_KEY_REVOKED'
  | 'PEOPLE_INVITED'
  | 'REGISTER_READ'
  | 'REPORT_CLOSED'
  | 'ROLE_CHANGED'
  | 'SECOND_FACTORS_REMOVED'
  | 'SESSIONS_ENDED'
  | 'SNAPSHOT_TAKEN'
  | 'STUDY_ANSWERS_READ'
  | 'STUDY_DELETED'
  | 'SUBSCRIBERS_EXPORTED'
  | 'SUBSCRIBERS_READ'
  | 'SUBSCRIBER_REMOVED'
  | 'TRANSLATOR_ADDED'
  | 'TRANSLATOR_REMOVED';

/** REFUSE also takes an admitted card down. */
export type CardDecision =
  | 'ADMIT'
  | 'KEEP_OLD_NAME'
  | 'REFUSE';

/** Your card. In an update, a field left out keeps its value. */
export type CardInput = {
  /** Required. Of the person with the condition. */
  ageBand?: AgeBand | null | undefined;
  /** Required of a new card. */
  agreedToIntroductions?: boolean | null | undefined;
  /** Required. An ISO 3166-1 code. */
  country?: string | null | undefined;
  /** Whether you are glad to help newcomers. */
  helpsNewcomers?: boolean | null | undefined;
  /** At least one of en, ru and pt. */
  languages?: Array<string> | null | undefined;
  /** Required. Not a child’s name or a town, and with no digits. */
  name?: string | null | undefined;
  /** Required. */
  speaksAs?: Speaker | null | undefined;
  /** What you would like to talk about. */
  topics?: Array<TalkTopic> | null | undefined;
  /** A mail when something waits. By default, yes. */
  wantsMail?: boolean | null | undefined;
};

/** Only an ADMITTED card sees and is seen. */
export type CardStatus =
  | 'ADMITTED'
  | 'REFUSED'
  | 'WAITING';

/** A log must meet every condition that is given. */
export type ChatLogFilter = {
  /** Words of the question. */
  search?: string | null | undefined;
  /** Whether the assistant did not know or did not help, and staff have yet to act. */
  unanswered?: boolean | null | undefined;
};

/** What worded a reply. */
export type ChatMode =
  | 'KNOWLEDGE_BASE'
  | 'MODEL';

/** How the assistant took a question. */
export type ChatReplyKind =
  | 'ANSWER'
  | 'MEDICAL_ADVICE'
  | 'UNKNOWN'
  | 'URGENT';

/** A variant, and what the member says that the report says of it. */
export type ConfirmedVariantInput = {
  /** Her answer. */
  copies: VariantCopies;
  /** Of one variant, in any spelling but an ambiguous one. */
  name: string;
};

/** What can be agreed to. More may be added. */
export type ConsentPurpose =
  | 'DISCLAIMER'
  | 'INTRODUCTIONS'
  | 'NEWSLETTER'
  | 'STUDY_ACUITY'
  | 'STUDY_CONTACT'
  | 'STUDY_DIARY'
  | 'STUDY_INTRODUCTION'
  | 'STUDY_REGISTER'
  | 'TERMS';

/** A message to the people who run the site. */
export type ContactMessageInput = {
  /** Where to reply. */
  email: string;
  /** Plain text, at most 5,000 characters. */
  message: string;
  /** What to call the sender. */
  name: string;
  /** What it is about. */
  topic: ContactTopic;
};

/** What a message is about. */
export type ContactTopic =
  | 'DONATION'
  | 'GENERAL'
  | 'PRIVACY'
  | 'STUDY'
  | 'STUDY_PROPOSAL';

/** What made a revision. A release makes a CORRECTION, or an editor chooses to ACCEPT it. EARLIER is the entry as it stood when the site began to keep revisions. A restore from a backup has to WITHHOLD words whose history was since deleted. */
export type ContentEntryAction =
  | 'ACCEPT'
  | 'CORRECTION'
  | 'CREATE'
  | 'DELETE'
  | 'EARLIER'
  | 'EDIT'
  | 'RESTORE'
  | 'REVIEW'
  | 'STARTER'
  | 'WITHHOLD';

/** An entry must meet every condition that is given. */
export type ContentEntryFilter = {
  /** If true, only those with a correction. */
  hasCorrection?: boolean | null | undefined;
  /** Only published entries, or only drafts. */
  published?: boolean | null | undefined;
  /** Words of its text, in any language. */
  search?: string | null | undefined;
};

/** What an admin can write. */
export type ContentKind =
  | 'ANSWER'
  | 'ARTICLE'
  | 'CENTER'
  | 'CHAPTER'
  | 'FUNDING'
  | 'GROUP_LINK'
  | 'GUIDE_SECTION'
  | 'HANDOUT'
  | 'HOME_FAQ'
  | 'HOME_PASSAGE'
  | 'HOME_TEXT'
  | 'LEGAL_PAGE'
  | 'MEMBER_FAQ'
  | 'NEWS'
  | 'PAGE'
  | 'PERSON'
  | 'SETTINGS'
  | 'TREATMENT'
  | 'TRIAL'
  | 'WARNING';

/** A request stays SENT whether it was declined or is unanswered. */
export type ConversationState =
  | 'OPEN'
  | 'RECEIVED'
  | 'SENT';

/** How acuity was measured. */
export type Correction =
  | 'WITHOUT_GLASSES'
  | 'WITH_GLASSES';

/** Each is a ZIP file. */
export type DiaryExportFormat =
  | 'CSV'
  | 'PHENOPACKETS'
  | 'REDCAP';

/** A visit to an eye doctor. In an update, a field left out keeps its value. */
export type DiaryVisitInput = {
  /** Where it was. */
  clinic?: string | null | undefined;
  /** How the acuity was measured. */
  correction?: Correction | null | undefined;
  /** Required: 2024-12-15, 2024-12 or 2024. */
  date?: string | null | undefined;
  /** It was not copied from a letter. */
  fromMemory?: boolean | null | undefined;
  /** Likewise. */
  leftEye?: string | null | undefined;
  /** Trouble seeing in the dark. */
  nightBlindness?: Presence | null | undefined;
  /** Of both eyes. Needed with a figure. */
  notation?: AcuityNotation | null | undefined;
  /** Your own. No study gets them. */
  notes?: string | null | undefined;
  /** Involuntary eye movements. */
  nystagmus?: Presence | null | undefined;
  /** Sensitivity to light. */
  photophobia?: Presence | null | undefined;
  /** Trouble telling colours apart. */
  poorColorVision?: Presence | null | undefined;
  /** For glasses, as written. */
  prescription?: string | null | undefined;
  /** Reduced sharpness of vision. */
  reducedAcuity?: Presence | null | undefined;
  /** Its acuity, as written. */
  rightEye?: string | null | undefined;
  /** Those that were done. */
  tests?: Array<EyeTest> | null | undefined;
};

/** The right address, for an account whose own was never proved. */
export type EmailCorrectionInput = {
  /** It takes the place of the old one with its code. */
  email: string;
  /** Your current password. */
  password: string;
};

/** In an update, a field left out keeps its value, and null clears it. */
export type EmergencyNumberInput = {
  /** Required. An ISO 3166-1 code. */
  country?: string | null | undefined;
  /** The name of the service. */
  name?: string | null | undefined;
  /** Required. */
  number?: string | null | undefined;
  /** Required. */
  purpose?: EmergencyNumberPurpose | null | undefined;
};

/** What a number is for. */
export type EmergencyNumberPurpose =
  | 'AMBULANCE'
  | 'ANY_EMERGENCY'
  | 'CRISIS_LINE'
  | 'MEDICAL_ADVICE';

/** Kinds of mistake. More may be added. */
export type ErrorCode =
  | 'ACUITY_NEAR'
  | 'ACUITY_NEEDS_NOTATION'
  | 'ACUITY_OTHER_EYE'
  | 'ACUITY_OTHER_NOTATION'
  | 'ACUITY_OUT_OF_RANGE'
  | 'ACUITY_TWO_VALUES'
  | 'ACUITY_UNREADABLE'
  | 'ACUITY_ZERO'
  | 'ADULTS_ONLY'
  | 'ADULT_DECIDES'
  | 'ALREADY_REMINDED'
  | 'ALREADY_REQUESTED'
  | 'ALREADY_RESTORED'
  | 'ALREADY_SENT'
  | 'BACKUP_IN_PROGRESS'
  | 'BROKEN_PLACEHOLDER'
  | 'BUSY'
  | 'CARD_NOT_ADMITTED'
  | 'CHILD_ALREADY_ADDED'
  | 'CHOOSE_ONE'
  | 'CONFIRM_EMAIL_FIRST'
  | 'CONSENT_REQUIRED'
  | 'DIARIES_FIXED'
  | 'DISK_FULL'
  | 'EDITED_ELSEWHERE'
  | 'EMAIL_FIXED'
  | 'EMAIL_TAKEN'
  | 'EMAIL_UNCONFIRMED'
  | 'ENDS_BEFORE_START'
  | 'FILE_CONTENT_MISMATCH'
  | 'FILE_EMPTY'
  | 'FILE_MISSING'
  | 'FILE_TOO_LARGE'
  | 'FILE_TYPE_NOT_ALLOWED'
  | 'FILE_UNUSABLE'
  | 'FIXED_ENTRY'
  | 'GLASSES_DISAGREE'
  | 'HANDOVER_OTHER_PERSON'
  | 'HANDOVER_TO_SELF'
  | 'INTRODUCTIONS_CONSENT_REQUIRED'
  | 'INVALID_AGE'
  | 'INVALID_CHOICE'
  | 'INVALID_CODE'
  | 'INVALID_COUNT'
  | 'INVALID_CREDENTIALS'
  | 'INVALID_DATE'
  | 'INVALID_EMAIL'
  | 'INVALID_EMERGENCY_NUMBER'
  | 'INVALID_EXON'
  | 'INVALID_FREQUENCY'
  | 'INVALID_LINK'
  | 'INVALID_NEXT_VISIT'
  | 'INVALID_PAPER_NUMBER'
  | 'INVALID_PASSKEY'
  | 'INVALID_PHONE'
  | 'INVALID_PHONE_CODE'
  | 'INVALID_RS_ID'
  | 'INVALID_SLUG'
  | 'INVALID_SOURCE'
  | 'INVALID_TIME'
  | 'INVALID_TRIAL_NUMBER'
  | 'INVALID_URL'
  | 'INVALID_VISIT_DATE'
  | 'INVALID_YEAR'
  | 'INVITATION_CHANGED'
  | 'LANGUAGE_REQUIRED'
  | 'LAST_ADMIN'
  | 'LICENCE_NEEDED'
  | 'LIST_FULL'
  | 'LOGIN_EXPIRED'
  | 'MIXED_ALPHABETS'
  | 'NAME_TELLS_TOO_MUCH'
  | 'NESTED_TOO_DEEP'
  | 'NOBODY_TO_EXPORT'
  | 'NOTHING_TO_REVIEW'
  | 'NOT_AT_SOURCE'
  | 'NOT_A_PICTURE'
  | 'NOT_FOUND'
  | 'NOT_GENERAL'
  | 'NOT_OF_AGE'
  | 'NOT_THE_PROFILE'
  | 'NO_READERS'
  | 'ORGANISER_FIXED'
  | 'ORIGINAL_CHANGED'
  | 'ORIGINAL_IS_NO_TRANSLATION'
  | 'PASSPHRASES_DIFFER'
  | 'PASSPHRASE_TOO_SHORT'
  | 'PASSWORDS_DIFFER'
  | 'PASSWORD_TOO_COMMON'
  | 'PASSWORD_TOO_SHORT'
  | 'PICTURE_NEEDS_TEXT'
  | 'PICTURE_NOT_ALLOWED'
  | 'PROFILE_CHECK_NEEDED'
  | 'PROPOSAL_OUTDATED'
  | 'QUOTES_CHAT'
  | 'RANGE_REVERSED'
  | 'RECORDS_DISAGREE'
  | 'REGISTER_CONSENT_REQUIRED'
  | 'REPORT_UNCONFIRMED'
  | 'REQUIRED'
  | 'SECOND_FACTOR_REQUIRED'
  | 'SELF_ALREADY_ADDED'
  | 'SIGN_UP_EXPIRED'
  | 'SIGN_UP_REFUSED'
  | 'SLUG_TAKEN'
  | 'SOURCE_AND_CDNA_REQUIRED'
  | 'SOURCE_FAILED'
  | 'SOURCE_REQUIRED'
  | 'STUDY_CLOSED'
  | 'SUMMARY_NEEDED'
  | 'TITLE_AND_DESCRIPTION_REQUIRED'
  | 'TOO_FEW_CHANGES'
  | 'TOO_LONG'
  | 'TOO_MANY_ATTEMPTS'
  | 'TOO_MANY_AT_ONCE'
  | 'TOO_MANY_LINES'
  | 'TOO_MANY_MESSAGES'
  | 'TOO_MANY_PEOPLE'
  | 'TOO_MANY_REQUESTS'
  | 'TOO_MANY_TAGS'
  | 'TOO_MANY_VARIANTS'
  | 'TOO_MANY_VISITS'
  | 'TOO_MUCH_TEXT'
  | 'TRANSLATION_NEEDED'
  | 'TREATMENT_NOT_ALLOWED'
  | 'TREATMENT_NOT_QUOTED'
  | 'UNKNOWN_SLUG'
  | 'UPLOAD_FAILED'
  | 'VARIANT_ALREADY_ADDED'
  | 'VARIANT_AMBIGUOUS'
  | 'VISIT_BEFORE_BIRTH'
  | 'WORDING_OF_OLD_CLASS'
  | 'WRONG_PASSWORD'
  | 'YEARS_REVERSED';

/** An examination. */
export type EyeTest =
  | 'AUTOFLUORESCENCE'
  | 'COLOR'
  | 'ERG'
  | 'FIELDS'
  | 'OCT';

/** The names of a variant that is being edited. */
export type GeneVariantCheckInput = {
  /** Written any way. */
  cdnaChange: string;
  /** The variant being edited, which is not its own duplicate. */
  id?: string | number | null | undefined;
  /** Compared with cdnaChange. */
  nameAsPublished?: string | null | undefined;
  /** Compared with the computed one. */
  proteinChange?: string | null | undefined;
};

/** NAME: fields that the name belies. CLASS: one that may be a default. */
export type GeneVariantCorrectionSubject =
  | 'CLASS'
  | 'NAME';

/** A variant must meet every condition that is given. */
export type GeneVariantFilter = {
  /** This normalised name, such as c.8_11del. For others, see geneVariantLookup. */
  cdnaChange?: string | null | undefined;
  /** Added or edited at or after this time. */
  changedSince?: string | null | undefined;
  /** In this exon. */
  exonNumber?: number | null | undefined;
  /** Any of these. */
  mutationType?: Array<MutationType> | null | undefined;
  /** Any of these. */
  pathogenicity?: Array<Pathogenicity> | null | undefined;
  /** Starts at or after this c. position. c.-6 is -6; c.*6 follows every number. */
  positionFrom?: number | null | undefined;
  /** Starts at or before this c. position. c.1356+3 counts as 1356. */
  positionTo?: number | null | undefined;
  /** This protein name, such as p.(Cys113Ter) or C113X. */
  proteinChange?: string | null | undefined;
  /** Starts at this residue of the protein. */
  proteinPosition?: number | null | undefined;
  /** False for drafts, which only allGeneVariants has. */
  published?: boolean | null | undefined;
  /** Words of its names, rsID, source, domain or tags. */
  search?: string | null | undefined;
};

/** In an update, a field left out keeps its value, and null clears it. */
export type GeneVariantInput = {
  /** From 0 to 1. */
  alleleFrequency?: number | null | undefined;
  /** Required. */
  cdnaChange?: string | null | undefined;
  /** When the source was seen to give the class. If classifiedAsOf is null or the same, the day of its evaluation is not known. */
  classSeenOn?: string | null | undefined;
  /** The date of the class, which may since have changed: YYYY[-MM[-DD]]. */
  classifiedAsOf?: string | null | undefined;
  /** The class in the words of the source. */
  clinicalSignificance?: string | null | undefined;
  /** The part of the protein. */
  domainAffected?: string | null | undefined;
  /** Counted from 1. */
  exonNumber?: number | null | undefined;
  /** Such as NC_000009.12:g.2718078. */
  genomicPosition?: string | null | undefined;
  /** The changed bases. */
  mutantSequence?: string | null | undefined;
  /** By default, what follows from the name, or else OTHER. */
  mutationType?: MutationType | null | undefined;
  /** The name as its source spells it. By default, a cdnaChange that had to be normalised. */
  nameAsPublished?: string | null | undefined;
  /** Never shown to anyone but admins. */
  notes?: string | null | undefined;
  /** 0 by default. */
  numberOfPatients?: number | null | undefined;
  /** NOT_CLASSIFIED by default. */
  pathogenicity?: Pathogenicity | null | undefined;
  /** Such as p.(Cys113Ter). */
  proteinChange?: string | null | undefined;
  /** False by default. */
  published?: boolean | null | undefined;
  /** The dbSNP id, such as rs202036979. */
  rsId?: string | null | undefined;
  /** More about the source. */
  sourceDescription?: string | null | undefined;
  /** A link, PMID, DOI or accession. */
  sourceReference?: string | null | undefined;
  /** Required. Free text. */
  sourceType?: string | null | undefined;
  /** At most 20. */
  tags?: Array<string> | null | undefined;
  /** By default, that of the gene. */
  transcriptReference?: string | null | undefined;
  /** The reference bases. */
  wildTypeSequence?: string | null | undefined;
};

/** The order of a list of variants. */
export type GeneVariantOrder = {
  /** ASC by default. */
  direction?: OrderDirection | null | undefined;
  /** What to sort by. */
  field: GeneVariantOrderField;
};

/** What to sort by. */
export type GeneVariantOrderField =
  | 'CREATED_AT'
  | 'MUTATION_TYPE'
  | 'NUMBER_OF_PATIENTS'
  | 'PATHOGENICITY'
  | 'POSITION'
  | 'PUBLISHED'
  | 'UPDATED_AT';

/** Only SAME_DNA identifies a variant: several DNA changes can share a protein name or an rsID. */
export type GeneVariantReadingOutcome =
  | 'AMBIGUOUS'
  | 'NOT_LISTED'
  | 'OTHER_GENE'
  | 'SAME_DNA'
  | 'SAME_PROTEIN'
  | 'SAME_RS_ID'
  | 'UNREADABLE';

/** How a change was made. */
export type GeneVariantRevisionOrigin =
  | 'COMMAND'
  | 'DELETE'
  | 'FORM'
  | 'IMPORT'
  | 'REFERENCE'
  | 'RESTORE'
  | 'REVERT'
  | 'STARTER'
  | 'WATCH';

/** Whether a genetic test confirmed the diagnosis, in the member’s own words. */
export type GeneticConfirmation =
  | 'NO'
  | 'UNSURE'
  | 'YES';

/** A family with no email address. */
export type InviteeLinkInput = {
  /** Of the page that the link opens: en, ru or pt. */
  language: string;
  /** So that you can see when they have joined. */
  name: string;
};

/** MISSING: not set up. UNCHECKED: nobody has tried it. FAILING: it has stopped working. STALE: done too long ago. */
export type LaunchStatus =
  | 'DONE'
  | 'FAILING'
  | 'MISSING'
  | 'STALE'
  | 'UNCHECKED';

/** What a public site needs. More may be added. JOBS and PROXY are listed only while they fail. */
export type LaunchStep =
  | 'BACKUP'
  | 'DATABASE'
  | 'DONATION'
  | 'EMERGENCY_NUMBERS'
  | 'HTTPS'
  | 'JOBS'
  | 'LEGAL_REVIEW'
  | 'MAIL'
  | 'ORGANISATION'
  | 'PROXY'
  | 'SECOND_FACTOR'
  | 'WATCH';

/** An address and its password. */
export type LogInInput = {
  /** Trimmed, and compared without case. */
  email: string;
  /** Exactly as it was chosen. */
  password: string;
  /** Keeps the session for 30 days after its last renewal. */
  rememberMe?: boolean | null | undefined;
};

/** What the mail server refused. PROVIDER: to relay, or to send more. BUSY: this mail, for now. */
export type MailFault =
  | 'ADDRESS'
  | 'BUSY'
  | 'CONNECTION'
  | 'LOGIN'
  | 'MESSAGE'
  | 'PROVIDER'
  | 'SENDER';

/** Towards the start, or the end. */
export type MoveDirection =
  | 'DOWN'
  | 'UP';

/** The kind of change. */
export type MutationType =
  | 'DELETION'
  | 'DELINS'
  | 'DUPLICATION'
  | 'FRAMESHIFT'
  | 'INSERTION'
  | 'MISSENSE'
  | 'NONSENSE'
  | 'NON_CODING'
  | 'OTHER'
  | 'SPLICE_SITE'
  | 'SYNONYMOUS';

/** The start of adding a second factor. */
export type NewFactorInput = {
  /** A name to know it by. */
  name: string;
  /** Your current password. */
  password: string;
};

/** SENDING while any mail is waiting. */
export type NewsletterIssueStatus =
  | 'SENDING'
  | 'SENT';

/** An appointment. */
export type NextVisitInput = {
  /** Such as 2027-03-01. */
  date: string;
  /** A mail a week before. It needs a confirmed address. */
  wantsMail?: boolean | null | undefined;
};

/** An INVITATION, REQUEST or MESSAGE stays until it is dealt with. */
export type NoveltyKind =
  | 'ANSWER'
  | 'ARTICLE'
  | 'FAMILY'
  | 'INVITATION'
  | 'MESSAGE'
  | 'POST'
  | 'REQUEST'
  | 'RESOURCE'
  | 'TRIAL'
  | 'VARIANT';

/** Ascending or descending. */
export type OrderDirection =
  | 'ASC'
  | 'DESC';

/** A new password, and the right to set it. */
export type PasswordResetInput = {
  /** As in the profile, after PROFILE_CHECK_NEEDED. */
  city?: string | null | undefined;
  /** The password again. */
  confirmPassword: string;
  /** At least 6 characters. */
  password: string;
  /** As in the profile, after PROFILE_CHECK_NEEDED. */
  surname?: string | null | undefined;
  /** From the link in the mail. */
  token: string;
};

/** The class of a variant. CONFLICTING means that sources disagree, so it is not settled. */
export type Pathogenicity =
  | 'BENIGN'
  | 'CONFLICTING'
  | 'LIKELY_BENIGN'
  | 'LIKELY_PATHOGENIC'
  | 'NOT_CLASSIFIED'
  | 'PATHOGENIC'
  | 'UNCERTAIN_SIGNIFICANCE';

/** A right that comes with a role. */
export type Permission =
  | 'DOWNLOAD_BACKUP'
  | 'MANAGE_CONTENT'
  | 'MANAGE_EMERGENCY_NUMBERS'
  | 'MANAGE_INBOX'
  | 'MANAGE_INTRODUCTIONS'
  | 'MANAGE_KNOWLEDGE'
  | 'MANAGE_NEWSLETTER'
  | 'MANAGE_RESOURCES'
  | 'MANAGE_SITE'
  | 'MANAGE_STUDIES'
  | 'MANAGE_USERS'
  | 'MANAGE_VARIANTS'
  | 'MANAGE_WATCH'
  | 'OWN_ACCOUNT'
  | 'PUBLIC'
  | 'READ_AUDIT_LOG'
  | 'READ_CHAT_LOGS'
  | 'READ_LIBRARY'
  | 'READ_REGISTER_COUNTS'
  | 'TRANSLATE';

/** The team, or the advisory board. */
export type PersonGroup =
  | 'BOARD'
  | 'TEAM';

/** What can be agreed to for one affected person. More may be added. */
export type PersonPurpose =
  | 'STUDY_ACUITY'
  | 'STUDY_CONTACT'
  | 'STUDY_REGISTER';

/** Whether a symptom is there. Null is not known. */
export type Presence =
  | 'NO'
  | 'YES';

/** Changes to a profile. A field that is left out keeps its value. */
export type ProfileInput = {
  /** Required of parents. */
  childName?: string | null | undefined;
  /** Required. */
  city?: string | null | undefined;
  /** Required: an ISO 3166-1 alpha-2 code. */
  country?: string | null | undefined;
  /** Required. */
  forename?: string | null | undefined;
  /** The language of her mail: en, ru or pt. */
  language?: string | null | undefined;
  /** Required of specialists. */
  organization?: string | null | undefined;
  /** By default, that of the country. */
  phoneCountryCode?: string | null | undefined;
  /** As it is written at home, or with a + code. */
  phoneNumber?: string | null | undefined;
  /** False by default. */
  receiveNewsletter?: boolean | null | undefined;
  /** Required. */
  surname?: string | null | undefined;
  /** Required. */
  title?: Title | null | undefined;
  /** Required. */
  userType?: UserType | null | undefined;
  /** Required of parents: 1900 to this year. */
  yearOfBirth?: number | null | undefined;
};

/** Narrows the register. Nothing in a diary can. */
export type RegisterFilter = {
  /** The lowest age reached this year. */
  ageFrom?: number | null | undefined;
  /** The highest. */
  ageTo?: number | null | undefined;
  /** Whether she agreed to invitations. */
  agreedToContact?: boolean | null | undefined;
  /** An ISO 3166-1 code. */
  country?: string | null | undefined;
  /** As the family said. */
  geneticallyConfirmed?: GeneticConfirmation | null | undefined;
  /** A variant’s name in any spelling, or part of it. */
  variant?: string | null | undefined;
};

/** COUNTRY and BIRTH_DECADE are those of a family’s eldest affected person. More may be added. */
export type RegisterTableName =
  | 'BIRTH_DECADE'
  | 'CONTACT'
  | 'COUNTRY'
  | 'GENETIC_CONFIRMATION'
  | 'VARIANT_TYPE';

/** Who an affected person is to the member. */
export type Relation =
  | 'CHILD'
  | 'SELF';

/** EARLIER is a resource before its first recorded change. */
export type ResourceAction =
  | 'CREATE'
  | 'DELETE'
  | 'EARLIER'
  | 'EDIT'
  | 'RESTORE';

/** A shelf of the library. */
export type ResourceCategory =
  | 'EDUCATIONAL'
  | 'MEDICAL'
  | 'RESEARCH'
  | 'SUPPORT'
  | 'VIDEO';

/** A resource must meet every condition that is given. */
export type ResourceFilter = {
  /** On this shelf. */
  category?: ResourceCategory | null | undefined;
  /** Words of its title, description or tags, in any of our languages. */
  search?: string | null | undefined;
};

/** In an update, a field left out keeps its value, and null clears it. */
export type ResourceInput = {
  /** Required. */
  category?: ResourceCategory | null | undefined;
  /** Required. */
  description?: string | null | undefined;
  /** In English. */
  en?: ResourceTranslationInput | null | undefined;
  /** An http or https link. */
  externalUrl?: string | null | undefined;
  /** Of the file or page itself: en, ru or pt. */
  language?: string | null | undefined;
  /** If false, this edit of the original outdates no translation. */
  meaningChanged?: boolean | null | undefined;
  /** Of the words at this level: en, ru or pt. A new record’s default is en. */
  originalLanguage?: string | null | undefined;
  /** In Brazilian Portuguese. */
  pt?: ResourceTranslationInput | null | undefined;
  /** False by default. */
  published?: boolean | null | undefined;
  /** In Russian. */
  ru?: ResourceTranslationInput | null | undefined;
  /** At most 20. Changing them outdates no translation. */
  tags?: Array<string> | null | undefined;
  /** Required. */
  title?: string | null | undefined;
  /** From POST /api/uploads. A replaced file is deleted. */
  uploadId?: string | number | null | undefined;
};

/** The words in another language. Left out, they are kept; null or blank, removed. */
export type ResourceTranslationInput = {
  /** Required. */
  description?: string | null | undefined;
  /** It is unchanged, and true to the new original. */
  stillHolds?: boolean | null | undefined;
  /** At most 20. Changing them outdates no translation. */
  tags?: Array<string> | null | undefined;
  /** Required. */
  title?: string | null | undefined;
};

/** Who read a text, when, and in which languages. */
export type ReviewInput = {
  /** Of en, ru and pt. */
  languages: Array<string>;
  /** A calendar date: YYYY[-MM[-DD]]. */
  reviewedOn: string;
  /** Shown to readers. */
  reviewer: string;
};

/** What an account is trusted with. */
export type Role =
  | 'ADMIN'
  | 'MODERATOR'
  | 'USER';

/** A second record of a child, and what the one record should say. */
export type SameChildInput = {
  /** The right year of birth. */
  birthYear: number;
  /** The record that goes. */
  duplicateId: string | number;
  /** By default the profile’s, or else the kept record’s. */
  name?: string | null | undefined;
};

/** MEMBERS needs an account. */
export type SearchSection =
  | 'MEMBERS'
  | 'MUTATIONS'
  | 'PAGES'
  | 'URGENT';

/** An authenticator app (TOTP) or a passkey. */
export type SecondFactorKind =
  | 'PASSKEY'
  | 'TOTP';

/** A record as you saw it. If it has moved on: EDITED_ELSEWHERE. */
export type SeenRecord = {
  /** Its id. */
  id: string | number;
  /** Its version. */
  version: number;
};

/** A new account and its profile. */
export type SignUpInput = {
  /** Must be true. */
  agreedToDisclaimer: boolean;
  /** Must be true. */
  agreedToTerms: boolean;
  /** Required of parents. */
  childName?: string | null | undefined;
  /** Required. */
  city?: string | null | undefined;
  /** The password again. */
  confirmPassword: string;
  /** Required: an ISO 3166-1 alpha-2 code. */
  country?: string | null | undefined;
  /** Trimmed, and compared without case. */
  email: string;
  /** Required. */
  forename?: string | null | undefined;
  /** The token of an invitation. If it was mailed to this address, no code is needed. */
  invitation?: string | null | undefined;
  /** Required of specialists. */
  organization?: string | null | undefined;
  /** At least 6 characters. */
  password: string;
  /** By default, that of the country. */
  phoneCountryCode?: string | null | undefined;
  /** As it is written at home, or with a + code. */
  phoneNumber?: string | null | undefined;
  /** False by default. */
  receiveNewsletter?: boolean | null | undefined;
  /** Required. */
  surname?: string | null | undefined;
  /** Required. */
  title?: Title | null | undefined;
  /** Required. */
  userType?: UserType | null | undefined;
  /** Required of parents: 1900 to this year. */
  yearOfBirth?: number | null | undefined;
};

/** Who a member is to the person with the condition. */
export type Speaker =
  | 'AFFECTED'
  | 'PARENT'
  | 'RELATIVE';

/** INTERESTED lets the admins pass your name and address to the organiser. It is not enrolment. */
export type StudyAnswer =
  | 'DECLINED'
  | 'INTERESTED';

/** An invitation, and whom it is for. In an update, a field left out keeps its value. */
export type StudyInput = {
  /** The lowest logMAR of the better eye: 0.3, 0.5, 1 or 1.3. With either bound, only those who agreed to it match. */
  acuityFrom?: number | null | undefined;
  /** Its logMAR is below this. */
  acuityTo?: number | null | undefined;
  /** The lowest age reached this year. */
  ageFrom?: number | null | undefined;
  /** The highest. */
  ageTo?: number | null | undefined;
  /** Whether families are asked for their diaries. Once sent, it stays on. */
  asksForDiaries?: boolean | null | undefined;
  /** Plain text, at most 5,000 characters. */
  body?: string | null | undefined;
  /** The earliest year of birth. */
  bornFrom?: number | null | undefined;
  /** The latest year of birth. */
  bornTo?: number | null | undefined;
  /** Only the genetically confirmed. */
  confirmedOnly?: boolean | null | undefined;
  /** ISO 3166-1 codes. None means any country. */
  countries?: Array<string> | null | undefined;
  /** In English. */
  en?: StudyTranslationInput | null | undefined;
  /** If false, this edit of the original outdates no translation. */
  meaningChanged?: boolean | null | undefined;
  /** Who runs it. Required, and fixed once anyone is invited. */
  organiser?: string | null | undefined;
  /** Of the words at this level: en, ru or pt. A new record’s default is en. */
  originalLanguage?: string | null | undefined;
  /** In Brazilian Portuguese. */
  pt?: StudyTranslationInput | null | undefined;
  /** In Russian. */
  ru?: StudyTranslationInput | null | undefined;
  /** The study’s name. */
  title?: string | null | undefined;
  /** The study’s own page. */
  url?: string | null | undefined;
};

/** A study that a researcher would like to bring to the families. */
export type StudyProposalInput = {
  /** What it would find out. */
  aims: string;
  /** Where to reply. */
  email: string;
  /** The committee and its reference, if it has been approved. */
  ethics?: string | null | undefined;
  /** Which answers for it. */
  institution: string;
  /** Of whoever leads it. */
  name: string;
  /** What it would ask of families, or of the site. */
  needs: string;
  /** Of the study. */
  title: string;
};

/** The words in another language. Left out, they are kept; null or blank, removed. */
export type StudyTranslationInput = {
  /** Plain text, at most 5,000 characters. */
  body?: string | null | undefined;
  /** It is unchanged, and true to the new original. */
  stillHolds?: boolean | null | undefined;
  /** The study’s name. */
  title?: string | null | undefined;
};

/** An OBSERVATIONAL study gives no treatment. */
export type StudyType =
  | 'EXPANDED_ACCESS'
  | 'INTERVENTIONAL'
  | 'OBSERVATIONAL';

/** Something to talk about. */
export type TalkTopic =
  | 'DEVICES'
  | 'DIAGNOSIS'
  | 'FEELINGS'
  | 'GROWING_UP'
  | 'LIGHT'
  | 'RESEARCH'
  | 'RIGHTS'
  | 'SCHOOL'
  | 'WORK';

/** A form of address. */
export type Title =
  | 'DR'
  | 'MD'
  | 'MR'
  | 'MRS'
  | 'MS'
  | 'PROF';

/** Readers never get a translation that is not CURRENT. */
export type TranslationStatus =
  | 'CURRENT'
  | 'MISSING'
  | 'OUTDATED';

/** As ClinicalTrials.gov gives it. */
export type TrialStatus =
  | 'ACTIVE_NOT_RECRUITING'
  | 'APPROVED_FOR_MARKETING'
  | 'AVAILABLE'
  | 'COMPLETED'
  | 'ENROLLING_BY_INVITATION'
  | 'NOT_YET_RECRUITING'
  | 'NO_LONGER_AVAILABLE'
  | 'RECRUITING'
  | 'SUSPENDED'
  | 'TEMPORARILY_NOT_AVAILABLE'
  | 'TERMINATED'
  | 'UNKNOWN'
  | 'WITHDRAWN'
  | 'WITHHELD';

/** Why someone joined. */
export type UserType =
  | 'AFFECTED'
  | 'PARENT'
  | 'SPECIALIST';

/** How many copies of the gene have a variant. */
export type VariantCopies =
  | 'BOTH_COPIES'
  | 'ONE_COPY'
  | 'UNKNOWN';

/** SAME_CLASS brings a later date or an rsID. NOT_TAKEN is only for an admin to read. */
export type WatchProposalKind =
  | 'CLASS_CHANGE'
  | 'NEW_PAPER'
  | 'NEW_TRIAL'
  | 'NEW_VARIANT'
  | 'NOT_TAKEN'
  | 'SAME_CLASS'
  | 'TRIAL_CHANGE';

/** An outside source. */
export type WatchSourceName =
  | 'CLINICAL_TRIALS'
  | 'CLINVAR'
  | 'EUROPE_PMC';
