import { openArcade } from './app/arcade';
import { LOAD_FAILED, showMessage, showScreen } from './app/screens';
import './app/style.css';

openArcade().catch((error) => {
  showMessage(LOAD_FAILED);
  showScreen('title');
  throw error;
});
