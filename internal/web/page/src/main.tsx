import "./base.css";
import { render } from "preact";
import { App } from "./shell/app";
import { keepFocus } from "./shell/focus";
import { start } from "./shell/opening";
import { connect } from "./shell/session";

connect();
render(<App />, document.body.appendChild(document.createElement("div")));
keepFocus();
start();
