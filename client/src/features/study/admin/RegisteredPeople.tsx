import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Loaded } from '../../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../../lib/api/paging';
import { useAction } from '../../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useCountryName } from '../../../lib/useCountryName';
import { useSetSearchParams } from '../../../lib/useSearchParam';
import { TwoLines } from '../../../ui/cells';
import { DataTable, type Column } from '../../../ui/DataTable';
import { EmailText } from '../../../ui/EmailText';
import { Unseen } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { useText } from '../../../ui/useText';
import { VariantsAsRead } from '../../../ui/VariantsAsRead';
import {
  useFamilyLeaveOutMutation,
  useRegisterChangedSubscription,
  useRegisteredPeopleQuery,
  type RegisteredPeopleQuery,
} from './RegisterAdmin.generated';
import { filterOf, RegisterFilters, type Narrowing } from './RegisterFilters';

type Person = RegisteredPeopleQuery['registeredPeople']['nodes'][number];

export function RegisteredPeople(): ReactNode {
  const t = useText();
  const act = useAction();
  const nameOf = useCountryName();
  // A variant is someone's, so it stays out of the address.
  const [variant, setVariant] = useState('');
  const chosen: Narrowing = {
    ...Object.fromEntries(useSearchParams()[0]),
    page: undefined,
    variant,
  } as Narrowing;
  const paging = usePagingInAddress(variant ? null : 'page', 25, chosen);
  const query = useRegisteredPeopleQuery({
    variables: { ...paging.variables, filter: filterOf(chosen) },
  });
  useRegisterChangedSubscription(useLiveRefresh(query));
  const [leaveOut] = useFamilyLeaveOutMutation();

  async function toggle({ id, leftOut }: Person['family']): Promise<void> {
    const request = leaveOut({ variables: { id, leftOut: !leftOut } });
    const success = leftOut ? 'registerAdmin.countedAgain' : 'registerAdmin.leftOut';
    if (await act(request, { success, failure: 'register.saveFailed' })) reload(query);
  }

  const columns: Column<Person>[] = [
    {
      heading: t('registerAdmin.member'),
      cell: ({ family }) => (
        <Box sx={{ minWidth: { md: '13rem' } }}>
          <TwoLines
            first={family.name ?? family.email}
            second={family.name && <EmailText>{family.email}</EmailText>}
          />
        </Box>
      ),
    },
    {
      heading: t('registerAdmin.person'),
      cell: ({ relation, birthYear, country }) => (
        <TwoLines
          first={`${t(`registerAdmin.relation.${relation}`)}, ${birthYear}`}
          second={nameOf(country)}
        />
      ),
    },
    {
      heading: t('person.confirmed'),
      cell: (person) => t(`person.confirmed.${person.geneticallyConfirmed}`),
    },
    {
      heading: t('person.variants'),
      cell: ({ variants }) => <VariantsAsRead variants={variants} />,
    },
    {
      heading: t('person.contact'),
      cell: ({ agreedToContact, family }) => (
        <TwoLines
          first={t(agreedToContact ? 'person.contact.yes' : 'person.contact.no')}
          second={!family.emailConfirmed && t('email.unconfirmed')}
        />
      ),
    },
    {
      heading: t('partners.counts'),
      cell: ({ family }) => (
        <Button
          variant="text"
          size="small"
          sx={{ mx: -1.25 }}
          onClick={() => void toggle(family)}
          data-testid="leave-out"
        >
          {t(family.leftOut ? 'registerAdmin.countAgain' : 'registerAdmin.leaveOut')}
          <Unseen>{family.email}</Unseen>
        </Button>
      ),
    },
  ];

  return (
    <PageSection title={t('registerAdmin.people')} lead={t('registerAdmin.people.lead')}>
      <RegisterFilters chosen={chosen} onChange={useSetSearchParams()} onSearch={setVariant} />
      <Loaded query={query} failure="register.loadFailed">
        {({ registeredPeople }) => (
          <Paged
            paging={paging}
            page={registeredPeople}
            empty={t(
              Object.values(chosen).some(Boolean) ? 'registerAdmin.noMatch' : 'registerAdmin.empty',
            )}
          >
            {(people) => <DataTable label={t('register.title')} columns={columns} rows={people} />}
          </Paged>
        )}
      </Loaded>
    </PageSection>
  );
}
