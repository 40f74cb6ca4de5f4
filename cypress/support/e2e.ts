import 'cypress-axe';

Cypress.Keyboard.defaults({ keystrokeDelay: 0 });
