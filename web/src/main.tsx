import { render } from "preact";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { App } from "./shell/App";
import { guardAgainstSecondTaps } from "./ui/secondTap";

guardAgainstSecondTaps();
render(<App />, document.getElementById("app") as HTMLElement);
