import 'cypress-axe';
import { watchEveryTest } from './watch';

watchEveryTest();
Cypress.Keyboard.defaults({ keystrokeDelay: 0 });
