import { window } from "vscode";
import { isProse } from "./prose";
import type { Switches } from "./switches";

/** The palette lists the switches that would change something. The toggles are for key bindings. */
export function switchCommands(switches: Switches) {
  const switchFile = (on?: boolean) => {
    const document = window.activeTextEditor?.document;
    if (!document) return;
    if (isProse(document)) switches.switchFile(document, on ?? !switches.isOn(document));
    else void window.showInformationMessage(switches.whyOff(document)!);
  };
  return {
    switchOn: () => switches.switchEverywhere(true),
    switchOff: () => switches.switchEverywhere(false),
    toggle: () => switches.switchEverywhere(!switches.isOnInGeneral),
    switchOnInFile: () => switchFile(true),
    switchOffInFile: () => switchFile(false),
    toggleFile: () => switchFile(),
  };
}
