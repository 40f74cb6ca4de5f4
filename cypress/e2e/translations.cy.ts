import { logInAsAdmin } from '../support/api';
import {
  byId,
  click,
  expectAccessible,
  expectToast,
  field,
  fill,
  get,
  open,
  row,
} from '../support/page';

const edit = (title) => row(title).find(byId('edit')).click();

function save(message, language) {
  click('submit');
  expectToast('success', message, language);
}

beforeEach(() => logInAsAdmin());

it('keeps a resource’s translation through a new tag, and withholds it after a rewording', () => {
  function readInPortuguese() {
    open('/pt/resources');
    field('search').type('зонтик');
    return get('resource').should('have.length', 1);
  }
  open('/ru/admin/resources');
  click('add');
  field('originalLanguage').should('have.value', 'ru');
  fill({ title: 'Зонтик от солнца', description: 'Как выбрать', published: true });
  click('tab-pt');
  fill({ 'pt.title': 'Sombrinha', 'pt.description': 'Como escolher' });
  save('resources.created', 'ru');

  edit('Зонтик от солнца');
  fill({ tags: 'лето' });
  save('resources.updated', 'ru');
  readInPortuguese().should('contain', 'Como escolher');

  open('/ru/admin/resources');
  edit('Зонтик от солнца');
  fill({ description: 'Где купить' });
  save('resources.updated', 'ru');
  row('Зонтик от солнца').find('[data-state="OUTDATED"]');
  readInPortuguese().should('contain', 'Где купить').find(byId('untranslated'));

  open('/ru/admin/resources');
  edit('Зонтик от солнца');
  click('tab-pt');
  get('outdated').should('be.visible');
  expectAccessible();
  fill({ 'pt.stillHolds': true });
  save('resources.updated', 'ru');
  readInPortuguese().should('contain', 'Como escolher');
});

it('marks a study’s translation as outdated once its original changes', () => {
  const study = () => cy.contains(byId('study'), 'Um estudo de teste');
  open('/pt/admin/studies');
  click('add');
  fill({ organiser: 'Uma clínica', 'countries[0]': 'AD' });
  fill({ title: 'Um estudo de teste', body: 'Duas visitas.' });
  click('tab-en');
  fill({ 'en.title': 'A translated study', 'en.body': 'Two visits.' });
  save('studies.saved', 'pt');
  study().find(`${byId('translation-en')} [data-state="CURRENT"]`);

  study().find(byId('edit')).click();
  fill({ body: 'Três visitas.' });
  save('studies.saved', 'pt');
  study().find(`${byId('translation-en')} [data-state="OUTDATED"]`);
  expectAccessible();
});
