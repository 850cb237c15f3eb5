// Everything that the demo adds to simcord's page.

import "./bar.js";
import "./composer.js";
import "./menu.js";
