import { render } from "preact";

render(<h1>gridway</h1>, document.body);
