import { signUp } from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectToast,
  field,
  fill,
  get,
  messages,
  open,
} from '../support/page';
import { answer } from '../support/report';

const card = (name) => cy.contains(byId('person'), name);

it('keeps one record for each child, with no consent, behind the profile', () => {
  signUp();
  open('/en/dashboard');
  click('to-family');
  get('person').should('have.length', 1).and('contain', 'Kid');

  // The same child under a nickname, which only she can know.
  click('add');
  fill({ relation: 'CHILD', name: 'Pipoca', birthYear: '2019', report: 'c.339C>A' });
  answer(['BOTH_COPIES']);
  click('submit');
  click('same-child');
  field('name').should('have.value', 'Kid');
  fill({ name: 'Beatriz' });
  expectAccessible();
  click('submit');
  get('same-child').should('not.exist');
  cy.focused().should('match', 'section');
  expectToast('success', 'sameChild.merged');
  get('person').should('have.length', 1).and('contain', 'Beatriz').and('contain', 'c.339C>A');

  // Her twin.
  click('add');
  fill({ relation: 'CHILD', birthYear: '2019' });
  click('submit');
  get('confirm').should('contain', '2019');
  click('confirm-yes');
  get('person').should('have.length', 2);
  get('same-child-question').should('not.exist');

  open('/en/dashboard');
  field('childName').should('have.value', 'Beatriz');
  fill({ childName: 'Bia' });
  click('submit');
  expectToast('success', 'profile.updated');
  click('to-family');
  // The new name could be a twin's, so the variant stays where it was until she says.
  get('person').should('have.length', 3);
  cy.contains(byId('same-child'), 'Beatriz').click();
  field('name').should('have.value', 'Bia');
  click('submit');
  get('person').should('have.length', 2);
  card('Bia').should('contain', 'c.339C>A').find(byId('delete')).click();
  click('confirm-yes');
  get('person').should('have.length', 1);

  // She need not name another child to correct her own details.
  open('/en/dashboard');
  field('childName').should('have.value', '');
  fill({ city: 'Olinda' });
  click('submit');
  expectToast('success', 'profile.updated');
});

it('lets an affected adult join the register, stop invitations and delete her record', () => {
  signUp({ userType: 'AFFECTED' });
  open('/ru/study-register');
  click('add');
  field('relation').should('have.value', 'SELF');
  fill({ birthYear: '1990', geneticallyConfirmed: 'UNSURE', agreedToRegister: true });
  click('submit');
  get('contact').should('have.text', messages.ru['person.contact.no']);

  click('change-contact');
  get('confirm').should('contain', messages.ru['register.agreedToContact']);
  click('confirm-yes');
  get('contact').should('have.text', messages.ru['person.contact.yes']);
  click('change-contact');
  get('contact').should('have.text', messages.ru['person.contact.no']);
  get('register').should('have.text', messages.ru['person.register.in']);

  click('delete');
  click('confirm-yes');
  get('empty').should('be.visible');
  open('/ru/dashboard?tab=data');
  get('about').should('have.length', 4).and('not.contain', '1990');
});
