using System;

namespace DshComputer
{
    /// <summary>What the user asks for in person. Their own stop forbids none of it. src/helper/methods.ts is the other side.</summary>
    internal static class UserMethods
    {
        public static void AddTo(MethodTable methods, Lazy<ClipboardOwner> clipboard)
        {
            var watch = new Lazy<ClipboardWatch>(() => new ClipboardWatch());
            SystemSnip snip = null;
            methods.Add<Empty, UserState>("userState", (args, call) => watch.Value.Read());
            methods.Add<Empty, ClipboardPicture>("clipboardImage", (args, call) => ClipboardImage.Read(clipboard.Value, call));
            methods.Add<Empty, SnipOpening>("openSnip", (args, call) =>
            {
                snip = SystemSnip.Open(call);
                return new SnipOpening { opened = snip != null };
            });
            methods.Add<Empty, SnipState>("snipState", (args, call) => snip == null ? new SnipState() : snip.Read());
            methods.Add<UserStopArgs>("userStop", (args, call) =>
            {
                if (args.stopped) UserStop.Impose();
                else UserStop.Lift();
            });
            AddConfirmation(methods);
        }

        private static void AddConfirmation(MethodTable methods)
        {
            Confirmation current = null;
            Action close = () =>
            {
                if (current != null) current.Close();
                current = null;
            };
            methods.Add<ConfirmationArgs>("openConfirmation", (args, call) =>
            {
                close();
                current = Confirmation.Open(args);
            });
            methods.Add<Empty, ConfirmationState>("confirmationState", (args, call) => current == null ? new ConfirmationState() : current.Read());
            methods.Add<Empty>("closeConfirmation", (args, call) => close());
        }
    }
}
