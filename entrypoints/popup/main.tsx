import { Popup } from '../../components/popup/Popup';
import { mount } from '../../components/ui/mount';
import { activeTab } from '../../lib/platform/tabs';

void activeTab().then((tab) => tab && mount(<Popup tab={tab} />));
