import './fonts.css';
import './base.css';
import './panel.css';
import './widgets.css';
import './screens.css';
import './log.css';
import './hud.css';
import '../../input/touch/touch.css';
