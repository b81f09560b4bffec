using System;
using System.Collections.Generic;

namespace DshComputer
{
    /// <summary>
    /// An app may run a modal dialog inside a pattern call, and answer no other UI Automation call until it closes. So a
    /// call is left behind when a dialog appears.
    /// </summary>
    internal static class PendingCalls
    {
        private const int PatienceMs = 1500;
        private const int UnwindMs = 30;
        private static readonly List<PendingCall> Pending = new List<PendingCall>();

        /// <param name="mayStay">It may run a menu or a command, and so not return although the window stays enabled.</param>
        /// <returns>False if the call has not returned.</returns>
        public static bool Run(Window window, Action action, Call call, bool mayStay = true)
        {
            bool wasEnabled = window.Enabled;
            call.BeforeSending();
            var pending = new PendingCall(window, action);
            lock (Pending) Pending.Add(pending);
            call.WaitUntil(() => pending.Returns(5) || (wasEnabled && window.Exists && !window.Enabled), mayStay ? PatienceMs : int.MaxValue);
            if (!pending.Returns(0)) return false;
            // A button that closes its window or ends its app may report that it is gone, after doing its work.
            if (pending.Failure != null && pending.Failure.Code != ErrorCode.ElementUnavailable) throw pending.Failure;
            return true;
        }

        /// <summary>Whether an earlier call is still inside this window's app.</summary>
        public static bool Block(Window window)
        {
            int pid = window.ProcessId;
            lock (Pending)
            {
                Pending.RemoveAll(pending => pending.LeavesApp(pending.ProcessId == pid ? UnwindMs : 0));
                return Pending.Exists(pending => pending.ProcessId == pid);
            }
        }
    }
}
