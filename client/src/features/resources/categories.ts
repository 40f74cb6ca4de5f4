import { RESOURCE_CATEGORIES } from '@shared/validation/resource';
import type { Option } from '../../ui/Select';
import type { Translate } from '../../ui/useText';

export function categoryOptions(t: Translate): Option[] {
  return RESOURCE_CATEGORIES.map((value) => ({ value, label: t(`category.${value}`) }));
}
