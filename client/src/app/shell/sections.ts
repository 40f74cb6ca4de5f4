/** The landing page's anchors, in the order of the header and the footer. */
export const SECTIONS = ['about', 'research', 'resources', 'team', 'faq'] as const;
