using System;
using System.Linq;

namespace DshComputer
{
    /// <summary>The methods that keep the user in control.</summary>
    internal static class SafetyMethods
    {
        public static void AddTo(MethodTable methods, UiaSession uia)
        {
            var desk = new SharedDesk(uia);
            var wakefulness = new Lazy<Wakefulness>(() => new Wakefulness());
            StopKey stopKey = null;
            methods.Add<InputArgs>("release", (args, call) => InputScript.Release(args));
            methods.Add<ListenArgs>("listen", (args, call) =>
            {
                if (stopKey == null) stopKey = new StopKey(Checked(args));
                else stopKey.ListenFor(Checked(args));
            });
            methods.Add<ConditionsArgs, Conditions>("conditions", (args, call) => new Conditions
            {
                stopped = UserStop.Holds,
                typing = UserTyping.IsUnderWay,
                desktop = DesktopState.Read(),
                integrity = Integrity.Own,
                windowIntegrity = (args.windows ?? Array.Empty<int>()).Select(id => Integrity.Of(new Window(id))).ToArray(),
                holder = desk.Holder,
            });
            methods.Add<TakeArgs, TakeResult>("takeDesktop", (args, call) =>
            {
                if (stopKey != null) stopKey.Renew();
                return desk.Take(args, call);
            });
            methods.Add<LeaveArgs, LeaveResult>("leaveDesktop", desk.Leave);
            methods.Add<AwakeArgs, AwakeResult>("stayAwake", (args, call) => wakefulness.Value.Set(args));
        }

        /// <summary>An exception inside the hook would end the process.</summary>
        private static ListenArgs Checked(ListenArgs args)
        {
            if (new[] { args.stop, args.resume }.All(chord => chord != null && chord.Length > 0 && chord.All(vk => vk > 0 && vk < 256))) return args;
            throw new HelperException(ErrorCode.InvalidArgument, "stop and resume must be lists of virtual keys");
        }
    }
}
