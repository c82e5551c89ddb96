import { App } from '../../components/shell/App';
import { mount } from '../../components/ui/mount';

mount(<App />);
