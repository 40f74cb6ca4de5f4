// Small modules that the landing page shares with other pages. The build would make a file of
// each, whose headers outweigh it. Named here, they travel with the entry instead.
export {
  CalendarClock,
  GraduationCap,
  HandHeart,
  HeartHandshake,
  LifeBuoy,
  Microscope,
  Stethoscope,
  Users,
  Video,
} from 'lucide-react';
export { LookupInvitation } from '../features/variant-library/LookupInvitation';
export { Loaded } from '../lib/api/Loaded';
export { useReading } from '../lib/api/useReading';
export { FaqList } from '../lib/content/FaqList';
export { PostCard } from '../lib/content/PostCard';
export { Provenance } from '../lib/content/Provenance';
export { Contents } from '../ui/Contents';
export { IconCard } from '../ui/IconCard';
export { Listen } from '../ui/Listen';
