using System;

namespace DshComputer
{
    /// <summary>What the user sees of a lease: the notice while it lasts, and their pointer and window back when it ends.</summary>
    internal sealed class SharedDesk
    {
        private readonly Lazy<DesktopLease> lease = new Lazy<DesktopLease>(() => new DesktopLease());
        private readonly Lazy<DeskNotice> notice = new Lazy<DeskNotice>(() => new DeskNotice());
        private readonly UiaSession uia;
        private int keysAtLastTake;

        public SharedDesk(UiaSession uia)
        {
            this.uia = uia;
        }

        public string Holder
        {
            get { return lease.Value.Holder; }
        }

        /// <summary>Takes nothing while the user types.</summary>
        public TakeResult Take(TakeArgs args, Call call)
        {
            if (UserTyping.IsUnderWay) return new TakeResult { holder = Holder, typing = true };
            bool isNew = Holder != args.holder;
            string holder = isNew ? lease.Value.Take(args.holder, call) : args.holder;
            if (holder != args.holder) return new TakeResult { holder = holder };
            keysAtLastTake = UserTyping.Keys;
            if (isNew && !string.IsNullOrEmpty(args.notice)) notice.Value.Show(args.notice);
            return new TakeResult { holder = holder };
        }

        public LeaveResult Leave(LeaveArgs args, Call call)
        {
            if (!lease.Value.IsHeldBy(args.holder)) return new LeaveResult();
            try
            {
                return new LeaveResult { setAside = GiveBack(args, call) };
            }
            finally
            {
                lease.Value.Leave();
                if (notice.IsValueCreated) notice.Value.HideSoon();
            }
        }

        private bool GiveBack(LeaveArgs args, Call call)
        {
            bool needed = args.somethingOpen || BorrowedPointer.IsConfined || BorrowedForeground.IsNeeded;
            // Someone who has typed, or has pointed into the app, may be working there now.
            bool movedOn = UserStop.Holds || UserTyping.Keys != keysAtLastTake
                || (BorrowedPointer.TakenBack && Window.At(BorrowedPointer.Position).Root == Window.Foreground);
            if (!needed && args.cursor == "back") BorrowedPointer.GiveBack(call);
            if (movedOn || args.foreground == "meant") BorrowedForeground.Disown();
            if (!needed && args.foreground != "stays") return BorrowedForeground.GiveBack(uia, call);
            BorrowedForeground.Keep();
            return false;
        }
    }
}
