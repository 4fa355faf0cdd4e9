// The icons that a view may name. Only these reach the bundle.

export {
  Archive, ArrowLeft, Bell, BellRing, BookOpen, Check, CircleHelp, Clock, CloudCheck, Copy, Delete, Dices, Download,
  Ellipsis, Eye, Flag, Flame, Hourglass, House, Link, Maximize, Menu, Moon, Pause, Pencil, Play, Plus, Redo2,
  RefreshCw, Rewind, ScrollText, Share2, Shield, Skull, SlidersHorizontal, Sparkles, Sunrise, Table2, Tent, Trash2,
  TriangleAlert, Trophy, Tv, Undo2, Upload, Volume2, VolumeX, X, Zap,
} from "lucide";
