using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.Serialization;
using DshComputer.Interop;

namespace DshComputer
{
    [DataContract]
    public sealed class ExitArgs
    {
        [DataMember] public int pid;
        [DataMember] public int waitMs;
    }

    [DataContract]
    public sealed class ExitResult
    {
        /// <summary>Absent while the process runs, and for one that was never watched.</summary>
        [DataMember(EmitDefaultValue = false)] public int? code;
    }

    /// <summary>Keeps apps' processes open, since Windows forgets an exit code when the last handle closes.</summary>
    internal sealed class ProcessExits
    {
        private const int STILL_ACTIVE = 259;
        private const int MaxCodes = 64;

        private readonly Dictionary<int, IntPtr> running = new Dictionary<int, IntPtr>();
        private readonly List<KeyValuePair<int, int>> codes = new List<KeyValuePair<int, int>>();

        public void Watch(int pid)
        {
            lock (running)
            {
                if (running.ContainsKey(pid)) return;
                IntPtr process = Kernel32.OpenProcess(Kernel32.PROCESS_QUERY_LIMITED_INFORMATION, false, pid);
                if (process == IntPtr.Zero) return;
                running[pid] = process;
                // Windows may have given the id of an ended process to this one.
                codes.RemoveAll(entry => entry.Key == pid);
                CollectEnded();
            }
        }

        public ExitResult Read(ExitArgs args, Call call)
        {
            call.WaitUntil(() => !IsRunning(args.pid), args.waitMs);
            lock (running)
            {
                return new ExitResult { code = codes.Where(entry => entry.Key == args.pid).Select(entry => (int?)entry.Value).FirstOrDefault() };
            }
        }

        private bool IsRunning(int pid)
        {
            lock (running)
            {
                CollectEnded();
                return running.ContainsKey(pid);
            }
        }

        private void CollectEnded()
        {
            foreach (KeyValuePair<int, IntPtr> entry in running.ToList())
            {
                int code;
                if (!Kernel32.GetExitCodeProcess(entry.Value, out code) || code == STILL_ACTIVE) continue;
                Kernel32.CloseHandle(entry.Value);
                running.Remove(entry.Key);
                codes.Add(new KeyValuePair<int, int>(entry.Key, code));
                if (codes.Count > MaxCodes) codes.RemoveAt(0);
            }
        }
    }
}
