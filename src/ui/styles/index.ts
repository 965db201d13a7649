import './fonts.css';
import './base.css';
import './panel.css';
import './widgets.css';
import './old.css';
