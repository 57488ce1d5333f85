import { readAddress } from './app/address';
import { openArcade } from './app/arcade';
import './app/style.css';

openArcade(() => readAddress(location.search));
