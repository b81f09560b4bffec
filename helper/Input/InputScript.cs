using System;
using System.Drawing;
using System.Linq;
using System.Text.RegularExpressions;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Plays keyboard and mouse steps into one window, and leaves nothing held down.</summary>
    internal sealed class InputScript
    {
        private const int AfterEnterMs = 30;
        private static readonly Regex Keystrokes = new Regex(@"\r\n|[\uD800-\uDBFF][\uDC00-\uDFFF]|.", RegexOptions.Singleline);
        private static readonly SeparateClicks Clicks = new SeparateClicks();
        private readonly Window window;
        private readonly KeyboardLayout layout;
        private readonly InputGuard guard;
        private readonly bool stay;
        private readonly PointerMoves pointer;
        private readonly Call call;

        private InputScript(Window window, bool stay, ClickPoints points, Call call)
        {
            this.window = window;
            this.stay = stay;
            this.call = call;
            layout = new KeyboardLayout(window);
            guard = new InputGuard(window, stay, call);
            pointer = new PointerMoves(window, guard, points, call);
        }

        /// <param name="points">Needed only by a step that names an element.</param>
        public static void Play(InputArgs args, ClickPoints points, Call call)
        {
            var script = new InputScript(Window.Existing(args.window), args.stay, points, call);
            script.Prepare(args.steps);
            script.pointer.Begin(args.steps);
            using (new MouseWatch(call))
            {
                try
                {
                    for (int done = 0; done < args.steps.Length; done++)
                    {
                        if (done > 0) call.Progress = done + " of " + args.steps.Length + " input steps";
                        script.Perform(args.steps[done]);
                    }
                }
                finally
                {
                    HeldInput.ReleaseAll(call);
                }
            }
        }

        /// <summary>Lets go of whatever these steps hold, for when the process that played them was killed.</summary>
        public static void Release(InputArgs args)
        {
            var layout = new KeyboardLayout(new Window(args.window));
            InputStep[] steps = args.steps.Reverse().ToArray();
            var buttons = steps.Where(step => step.kind == "buttonDown").Select(step => step.button).Distinct().Where(InputEvents.IsDown);
            var keys = steps.Where(step => step.keys != null).SelectMany(step => layout.Release(step.keys)).Distinct().Where(key => User32.GetAsyncKeyState(key.u.ki.wVk) < 0);
            InputEvents.Send(buttons.Select(button => InputEvents.Button(button, false)).Concat(keys).ToArray());
        }

        /// <summary>All that can be refused beforehand is, so that a refusal has sent nothing.</summary>
        private void Prepare(InputStep[] steps)
        {
            foreach (InputStep step in steps.Where(step => step.keys != null)) layout.Press(step.keys);
            window.RequireResponse();
            guard.RequireFreeKeyboard();
            Activation.BringToFront(window, call);
            if (steps.Length > 1 && steps[0].kind == "move" && steps.Any(step => step.kind == "buttonDown")) Clicks.AwaitGap(new Point(steps[0].x, steps[0].y), call);
            foreach (InputStep step in steps.Where(step => step.over != 0)) guard.RequireUncovered(new Point(step.x, step.y), new Window(step.over));
        }

        private void Perform(InputStep step)
        {
            switch (step.kind)
            {
                case "move":
                    pointer.Aim(step);
                    break;
                case "moveBy":
                    Send(InputEvents.MoveBy(step.x, step.y));
                    pointer.LoseTrack();
                    break;
                case "glide":
                    pointer.Glide(step);
                    break;
                case "follow":
                    pointer.Follow();
                    break;
                case "buttonDown":
                    pointer.RequireOverWindow();
                    Hold(new[] { pointer.AtPointer(InputEvents.Button(step.button, true)) }, new[] { InputEvents.Button(step.button, false) });
                    Clicks.Note(pointer.Position);
                    break;
                case "buttonUp":
                    HeldInput.Release(InputEvents.Button(step.button, false), pointer.AtPointer);
                    break;
                case "wheel":
                    pointer.RequireOverWindow();
                    Send(pointer.AtPointer(InputEvents.Wheel(step.notches, step.horizontal)));
                    break;
                case "keysDown":
                    Hold(layout.Press(step.keys), layout.Release(step.keys));
                    break;
                case "keysUp":
                    foreach (INPUT release in layout.Release(step.keys)) HeldInput.Release(release, same => same);
                    break;
                case "chord":
                    SendKeys(layout.Tap(step.keys));
                    window.Responds(WindowMessaging.AnswerMs);
                    break;
                case "text":
                    Type(step.text, step.ms);
                    break;
                case "pause":
                    call.Pause(step.ms);
                    break;
                default:
                    throw new HelperException(ErrorCode.InvalidArgument, "unknown input step " + step.kind);
            }
        }

        private void Hold(INPUT[] presses, INPUT[] releases)
        {
            guard.RequireForeground();
            HeldInput.Press(presses, releases, call);
        }

        /// <summary>Waits while the user holds a modifier, as on the way to the stop key: with Alt, our Tab would switch apps.</summary>
        private void SendKeys(INPUT[] events)
        {
            guard.RequireFreeKeyboard();
            Send(events);
        }

        private void Send(params INPUT[] events)
        {
            guard.RequireForeground();
            call.BeforeSending();
            InputEvents.Send(events);
        }

        private void Type(string text, int delayMs)
        {
            MatchCollection strokes = Keystrokes.Matches(text);
            // A text box may pass the focus on when it is full, and the rest of its value must not go into the next one.
            Window box = stay && ControlClass.Of(window.Focus) == ControlClass.Edit ? window.Focus : new Window(0);
            uint room = box.Exists ? unchecked((uint)box.Send(WindowMessage.EM_GETLIMITTEXT)) : 0;
            for (int typed = 0; typed < strokes.Count; typed++)
            {
                // Space would press the button of a dialog that an earlier key is about to bring up.
                if (strokes[typed].Value == " ") guard.AwaitEarlierInput();
                guard.RequireForeground();
                if (box.Exists && (window.Focus != box || (room > 0 && strokes[typed].Index >= room))) return;
                SendKeys(Keystroke(strokes[typed].Value));
                call.Progress = (typed + 1) + " of " + strokes.Count + " characters";
                // Holds back while the app is busy, since some lose characters when they fall behind.
                window.Responds(WindowMessaging.AnswerMs);
                // Enter may bring up another window, which must be seen before the next character goes.
                call.Pause("\r\n".IndexOf(strokes[typed].Value[0]) >= 0 ? Math.Max(delayMs, AfterEnterMs) : delayMs);
            }
        }

        /// <summary>As a key where it can be, since an app's key filters do not see a character that comes without one.</summary>
        private INPUT[] Keystroke(string stroke)
        {
            if (stroke[0] == '\r' || stroke[0] == '\n') return layout.Tap(new KeySpec { vk = User32.VK_RETURN });
            if (stroke[0] == '\t') return layout.Tap(new KeySpec { vk = User32.VK_TAB });
            return (stroke.Length == 1 ? layout.TapFor(stroke[0]) : null) ?? stroke.SelectMany(unit => new[] { InputEvents.Unit(unit, true), InputEvents.Unit(unit, false) }).ToArray();
        }
    }
}
