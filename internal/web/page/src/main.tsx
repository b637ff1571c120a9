import "./base.css";
import { render } from "preact";
import { App } from "./shell/app";
import { keepFocus } from "./shell/focus";
import { start } from "./shell/opening";
import { connect } from "./shell/session";
import { startStaticForm } from "./static/start";

connect();
render(<App />, document.body.appendChild(document.createElement("div")));
keepFocus();
start();
startStaticForm();
