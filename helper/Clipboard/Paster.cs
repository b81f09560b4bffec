using System;
using System.Diagnostics;
using System.Threading;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Borrows the clipboard for one Ctrl+V. It is given back only after the app has read it, or it would paste the user's content.</summary>
    internal static class Paster
    {
        /// <summary>PASTE_MS in src/helper/client.ts allows for this.</summary>
        private const int ReadMs = 10000;
        private const int UnseenReadMs = 3000;
        private const int AnonymousRereadMs = 1000;
        private const int RereadMs = 100;
        private const int RetryMs = 100;

        /// <summary>Counts the pastes, so that what an earlier one left to do does not end a later one.</summary>
        private static int pastes;

        public static PasteResult Paste(ClipboardOwner clipboard, PasteArgs args, Call call)
        {
            Window window = Window.Existing(args.window);
            Activation.BringToFront(window, call);
            int paste = 0;
            clipboard.WhileOpen(call, () =>
            {
                ClipboardBackup backup = ClipboardBackup.Load() ?? ClipboardBackup.Take();
                call.ThrowIfCancelled();
                backup.Target = window;
                backup.Store();
                paste = Interlocked.Increment(ref pastes);
                clipboard.Offer(args.content);
            });
            var result = new PasteResult();
            Stopwatch clock = Stopwatch.StartNew();
            bool finished = false;
            try
            {
                result.read = PressAndAwaitRead(clipboard, window, call);
                finished = true;
            }
            finally
            {
                // A paste that was cut short has still left its keystroke with the app.
                Func<bool> mayYetRead = () => !finished && call.Sent && window.Exists
                    && ((!clipboard.OfferTaken && clock.ElapsedMilliseconds < ReadMs) || IsBusy(window));
                result.clipboard = GiveBackWhenSafe(clipboard, paste, mayYetRead);
            }
            return result;
        }

        /// <summary>Gives back what a helper had borrowed when it was killed. Its window went with it, so the clipboard has no owner.</summary>
        public static void Recover(Lazy<ClipboardOwner> clipboard)
        {
            if (!ClipboardBackup.IsStored || new Window(User32.GetClipboardOwner()).Exists) return;
            var target = new Window(0);
            TryOpen(clipboard.Value, () => target = (ClipboardBackup.Load() ?? new ClipboardBackup()).Target);
            GiveBackWhenSafe(clipboard.Value, pastes, () => IsBusy(target));
        }

        /// <summary>For a helper that ends, and so can wait no longer.</summary>
        public static void Finish(Lazy<ClipboardOwner> clipboard)
        {
            if (clipboard.IsValueCreated && ClipboardBackup.IsStored) GiveBack(clipboard.Value, pastes);
        }

        private static bool PressAndAwaitRead(ClipboardOwner clipboard, Window window, Call call)
        {
            bool takenEarly = clipboard.OfferTaken;
            var chord = new InputStep { kind = "chord", keys = new[] { new KeySpec { vk = User32.VK_CONTROL }, new KeySpec { vk = 'V' } } };
            InputScript.Play(new InputArgs { window = window.Id, steps = new[] { chord } }, null, call);
            bool taken = call.WaitUntil(() => clipboard.OfferTaken || !clipboard.IsOwner || !window.Exists, ReadMs) && clipboard.OfferTaken;
            // Once a clipboard manager has taken the offer, the app's own read can no longer be seen.
            bool byApp = taken && !takenEarly && (clipboard.Reader == 0 || clipboard.Reader == window.ProcessId);
            // Browsers read several times for one paste.
            if (taken) call.Pause(!byApp ? UnseenReadMs : clipboard.Reader == 0 ? AnonymousRereadMs : RereadMs);
            // An app that is busy may not have come to the keystroke yet.
            call.WaitUntil(() => !IsBusy(window), int.MaxValue);
            return byApp;
        }

        private static bool IsBusy(Window window)
        {
            return window.Exists && !window.Responds(WindowMessaging.AnswerMs);
        }

        /// <summary>At once if it can be, and otherwise from a thread that keeps trying.</summary>
        private static string GiveBackWhenSafe(ClipboardOwner clipboard, int paste, Func<bool> mayYetRead)
        {
            string outcome = mayYetRead() ? null : GiveBack(clipboard, paste);
            if (outcome != null) return outcome;
            Threads.Start("clipboard", ApartmentState.MTA, () =>
            {
                do
                {
                    while (pastes == paste && ClipboardBackup.IsStored && mayYetRead()) Thread.Sleep(RetryMs);
                    Thread.Sleep(AnonymousRereadMs);
                }
                while (GiveBack(clipboard, paste) == null);
            });
            return "pending";
        }

        /// <summary>Null while another program holds the clipboard open.</summary>
        private static string GiveBack(ClipboardOwner clipboard, int paste)
        {
            string outcome = null;
            TryOpen(clipboard, () =>
            {
                bool anotherHelpers = !clipboard.IsOwner && new Window(User32.GetClipboardOwner()).ClassName == ClipboardOwner.WindowClass;
                ClipboardBackup backup = pastes == paste && !anotherHelpers ? ClipboardBackup.Load() : null;
                outcome = backup == null ? "superseded" : backup.PutBack() ? "restored" : "partly";
            });
            return outcome;
        }

        private static void TryOpen(ClipboardOwner clipboard, Action action)
        {
            try
            {
                // Also after the paste was cancelled, so not on its Call.
                clipboard.WhileOpen(new Call(0, 0), action);
            }
            catch (HelperException)
            {
                // The backup stays on the clipboard for the next try.
            }
        }
    }
}
