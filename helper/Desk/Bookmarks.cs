using System.Collections.Concurrent;
using System.Linq;
using System.Threading;

namespace DshComputer
{
    /// <summary>A bookmark for each app that is behind only because the foreground was given back.</summary>
    internal static class Bookmarks
    {
        /// <summary>Nobody visits a window and changes something there in less time.</summary>
        private const int LookMs = 100;
        private static readonly ConcurrentDictionary<int, Bookmark> ByProcess = new ConcurrentDictionary<int, Bookmark>();
        private static readonly Timer Lookout = new Timer(state => Prune());

        public static int[] WindowIds
        {
            get
            {
                Prune();
                return ByProcess.Values.Select(bookmark => bookmark.Window.Id).ToArray();
            }
        }

        public static void Add(Bookmark bookmark)
        {
            ByProcess[bookmark.Window.ProcessId] = bookmark;
            Lookout.Change(LookMs, Timeout.Infinite);
        }

        /// <summary>Null if there is none for this window, or its app has gone on by itself.</summary>
        public static Bookmark Take(Window window)
        {
            Bookmark kept;
            return ByProcess.TryRemove(window.ProcessId, out kept) && kept.Window == window && kept.CatchUp() ? kept : null;
        }

        /// <summary>Once the user has been in an app, its focus and selection are as they left them.</summary>
        private static void Prune()
        {
            int inFront = Window.Foreground.ProcessId;
            Bookmark dropped;
            foreach (var entry in ByProcess.Where(entry => entry.Key == inFront || !entry.Value.Window.Exists)) ByProcess.TryRemove(entry.Key, out dropped);
            if (!ByProcess.IsEmpty) Lookout.Change(LookMs, Timeout.Infinite);
        }
    }
}
